// Release builds an archive for each platform into a folder (dist, or its argument), with their SHA-256 sums.
// Run it from the top of a clone.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	folder := "dist"
	if len(os.Args) > 1 {
		folder = os.Args[1]
	}
	if err := release(folder); err != nil {
		log.Fatal(err)
	}
}

func release(folder string) error {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return fmt.Errorf("the version comes from git describe: %w", err)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		name, archive, err := pack(strings.TrimSpace(string(described)), platform)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(folder, name))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o666)
}

// pack builds for one platform, and returns an archive that holds one folder.
func pack(version, platform string) (name string, archive []byte, err error) {
	staging, err := os.MkdirTemp("", "puzzlemill-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	system, processor, _ := strings.Cut(platform, "/")
	name = fmt.Sprintf("puzzlemill-%s-%s-%s", version, system, processor)
	top := filepath.Join(staging, name)
	if err := copyDocs(top); err != nil {
		return "", nil, err
	}
	build := exec.Command("go", "build", "-trimpath", "-o", top+string(filepath.Separator),
		"-ldflags", "-s -w -X github.com/puzzlemill/puzzlemill/internal/cli.stampedVersion="+version, ".")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	notices, err := licences(build.Env)
	if err == nil {
		err = os.WriteFile(filepath.Join(top, "THIRD-PARTY-LICENSES"), notices, 0o666)
	}
	if err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&packed)
		err = errors.Join(w.AddFS(os.DirFS(staging)), w.Close())
		return name + ".zip", packed.Bytes(), err
	}
	err = writeTarGz(&packed, staging)
	return name + ".tar.gz", packed.Bytes(), err
}

// withManual lists what the manual's commands and links need beside docs.
var withManual = []string{
	"README.md", "CHANGELOG.md", "LICENSE", "report/example_test.go", "fixtures/programs/faulty_engine.py",
	"fixtures/book.pgn", "fixtures/club.pgn", "fixtures/examples.txt", "fixtures/games.pgn", "fixtures/graded.epd",
	"fixtures/export.ndjson", "fixtures/match.pgn", "fixtures/problems.olv", "fixtures/puzzles.csv", "fixtures/suite.epd",
	"fixtures/season.pgn",
}

func copyDocs(to string) error {
	err := os.CopyFS(filepath.Join(to, "docs"), os.DirFS("docs"))
	for _, name := range withManual {
		text, readErr := os.ReadFile(name)
		path := filepath.Join(to, name)
		err = errors.Join(err, readErr, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, text, 0o666))
	}
	return err
}

func writeTarGz(out io.Writer, folder string) error {
	packer := gzip.NewWriter(out)
	w := tar.NewWriter(packer)
	return errors.Join(w.AddFS(os.DirFS(folder)), w.Close(), packer.Close())
}
