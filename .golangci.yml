version: "2"
run:
  build-tags: [spark]
linters:
  default: standard
  enable:
    - copyloopvar
    - misspell
    - unconvert
  settings:
    misspell:
      ignore-rules: [autor, variantes] # Popeye's German and French
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
