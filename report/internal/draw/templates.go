package draw

import (
	"bytes"
	_ "embed"
	"html/template"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
)

var (
	//go:embed assets/drawing.tmpl
	templateText string
	// menShapes defines the six men as paths in a square of side unit, so they need no font.
	//
	//go:embed assets/men.svg
	menShapes string
	//go:embed assets/worksheet.tmpl
	worksheetText string
	//go:embed assets/worksheet.css
	worksheetStyle string
	//go:embed assets/page.css
	pageStyle string
	//go:embed assets/page.js
	pageScript string
	//go:embed assets/trainer.tmpl
	trainerText string
	//go:embed assets/trainer.css
	trainerStyle string
	//go:embed assets/trainer.js
	trainerScript string
)

// templates are parsed only by a run that draws.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"text": printable.XML, "colour": hexColour, "grouped": number.Grouped, "counted": number.Counted,
		"add":           func(a, b int) int { return a + b },
		"shapes":        func() template.HTML { return template.HTML(menShapes) },
		"style":         func() template.CSS { return template.CSS(pageStyle) },
		"sheetStyle":    func() template.CSS { return template.CSS(worksheetStyle) },
		"script":        func() template.JS { return template.JS(pageScript) },
		"trainerStyle":  func() template.CSS { return template.CSS(trainerStyle) },
		"trainerScript": func() template.JS { return template.JS(trainerScript) },
	}).Parse(templateText + worksheetText + trainerText))
})

// render runs a template in memory, where only a fault of ours can fail.
func render[View document | card | Finding | exercise](name string, view View) []byte {
	var text bytes.Buffer
	if err := templates().ExecuteTemplate(&text, name, view); err != nil {
		panic(err)
	}
	return text.Bytes()
}
