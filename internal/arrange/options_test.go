package arrange

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve"
)

func TestTheObstacleToResumeIsNamed(t *testing.T) {
	for _, c := range []struct{ flags, ofOutput, want string }{
		{"shard=1/2 where=check dedupe limit=3 problems-only", "", ""},
		{"dedupe", "a pipe", "a pipe"},
		{"sample=1", "", "--sample"},
		{"sample=1", "a pipe", "a pipe"},
		{"sample=1 files=turn", "", "a file for each value"},
		{"sample=1 files=turn per=turn", "", "--per"},
		{"sample=1 per=turn sort=turn", "a pipe", "--sort"},
		{"limit=1 sort=pieces count=turn", "a pipe", "count"},
	} {
		if got, _, _ := strings.Cut(optionsOf(t, c.flags).ObstacleToResume(c.ofOutput), ","); got != c.want {
			t.Errorf("%q: got %q, want %q", c.flags, got, c.want)
		}
	}
}

func TestALimitBoundsTheRecordsOnlyIfNoRowIsDropped(t *testing.T) {
	for _, flags := range []string{"", "shard=1/1", "on-error=stop"} {
		if got := optionsOf(t, "limit=3 "+flags).MostRows(); got != 3 {
			t.Errorf("%q: got %d", flags, got)
		}
	}
	for flags := range strings.FieldsSeq("shard=1/2 on-error=skip theme=pin dedupe sample=9 problems-only sort=id per=id files=id count") {
		if got := optionsOf(t, "limit=3 "+flags).MostRows(); got != NoLimit {
			t.Errorf("%q: got %d", flags, got)
		}
	}
}

func TestWhatFollowsFromTheSteps(t *testing.T) {
	for flags, want := range map[string]string{
		"dedupe limit=1":           "",
		"limit=0":                  "nothing",
		"shard=1/2":                "part",
		"shard=1/2 sort=id":        "holds reorders bulky part",
		"shard=1/2 dedupe":         "part warns",
		"sample=1":                 "holds",
		"count":                    "holds",
		"sort=id limit=100000":     "holds reorders",
		"sort=id limit=100001":     "holds reorders bulky",
		"sort=id sample=1":         "holds reorders",
		"per=id sample=1 files=id": "holds",
		"per=id":                   errNothingPerGroup.Error(),
	} {
		r := newTrial(t, optionsOf(t, flags), solve.Options{})
		var got []string
		for i, is := range []bool{r.HoldsRows(), r.Reorders(), r.IsBulky(), !r.TakesEveryRecord(), r.WantsNoRows()} {
			if is {
				got = append(got, []string{"holds", "reorders", "bulky", "part", "nothing"}[i])
			}
		}
		if warnings := strings.Join(r.Warnings(), ""); strings.Contains(warnings, "--dedupe") && strings.Contains(warnings, "this shard") {
			got = append(got, "warns")
		} else if warnings != "" {
			got = append(got, warnings)
		}
		if err := r.Check(); err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", flags, got, want)
		}
	}
}

func TestAShardCountsFromOne(t *testing.T) {
	for text, isShard := range map[string]bool{"1/1": true, "8/8": true, "0/8": false, "9/8": false, "2": false} {
		if err := new(shard).parse(text); (err == nil) != isShard {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAScoutStopsBeforeTheFirstStepThatNeedsAnAnswer(t *testing.T) {
	for _, c := range []struct {
		flags    string
		mayScout bool
		want     string // the steps that pick, and the keys
	}{
		{"shard=1/2 sort=pieces", false, ""},
		{"limit=0", false, ""},
		{"problems-only limit=2", false, ""},
		{"problems-only sample=3 limit=2", true, "--sample []"},
		{"where=check dedupe sort=pieces", true, "--dedupe []"},
		{"where=engine_score>0 dedupe", true, ""},
		{"sort=pieces per=turn limit=2 files=check", true, "--limit [pieces turn]"},
		{"sort=engine_score limit=2", true, ""},
		{"sort=engine_score sample=3 limit=2", true, "--sample []"},
		{"dedupe per=engine_move sample=3", true, "--dedupe []"},
		{"per=turn sample=3 limit=2", true, "--sample [turn]"},
		{"sample=3 limit=2 count=engine_move", true, "--sample --limit []"},
	} {
		o, got := optionsOf(t, c.flags), ""
		if early := o.scouting(strings.Contains(o.Filter.Where, "engine"), []string{"engine_score", "engine_move"}); early != nil {
			for _, s := range early.steps() {
				got += " " + s.picksAmong
			}
			got = strings.Join(strings.Fields(fmt.Sprint(got, " ", early.Keys())), " ")
		}
		if o.MayScout() != c.mayScout || got != c.want {
			t.Errorf("%q: got %t and %q", c.flags, o.MayScout(), got)
		}
	}
}

func TestCountTakesTheSortOnlyIfItNamesItsColumns(t *testing.T) {
	for flags, want := range map[string]string{ // what is left for the rows, and the start of the warning
		"sort=-count limit=2":                 "[] -1 [] ",
		"sort=turn limit=2 per=turn":          "[] -1 [] ",
		"sort=turn limit=2 per=check":         "[] 2 [check] ",
		"sort=turn limit=2 per=turn sample=3": "[] -1 [turn] ",
		"sort=turn,pieces limit=2":            "[{turn false} {pieces false}] 2 [] ",
		"sort=pieces":                         "[{pieces false}] -1 [] --sort",
		"limit=2":                             "[] 2 [] --limit",
		"sort=side limit=2 per=side":          "[] -1 [] ",
	} {
		o := optionsOf(t, flags)
		warning, _, _ := strings.Cut(o.CountBy(&Count{By: []string{"turn"}, Columns: []string{"side=turn", "count"}}), " ")
		if got := fmt.Sprintf("%v %d %v %s", o.Sort, o.Limit, o.Per, warning); got != want {
			t.Errorf("%q: got %q, want %q", flags, got, want)
		}
	}
}
