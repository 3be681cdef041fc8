package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
)

// mutant is one small wrong edit of a source file.
type mutant struct {
	file       string
	line       int
	start, end int // byte offsets
	// original is the text between them, and changed what replaces it. A removed statement has no changed text.
	original, changed string
}

func (m mutant) String() string {
	shorten := func(code string) string { return fmt.Sprintf("%.110s", strings.Join(strings.Fields(code), " ")) }
	if m.changed == "" {
		return fmt.Sprintf("%s:%d: without %s", m.file, m.line, shorten(m.original))
	}
	return fmt.Sprintf("%s:%d: %s\n\tin place of %s", m.file, m.line, shorten(m.changed), shorten(m.original))
}

func (m mutant) overlaps(other mutant) bool {
	return m.file == other.file && m.start < other.end && other.start < m.end
}

// switched returns code that acts as the mutant when MUTANT is id, and as the original otherwise.
func (m mutant) switched(id int) string {
	if m.changed == "" {
		return fmt.Sprintf("if activeMutant != %d { %s }", id, m.original)
	}
	return fmt.Sprintf("(activeMutant == %[1]d && (%[2]s) || activeMutant != %[1]d && (%[3]s))", id, m.changed,
		m.original)
}

// replacements negates each comparison, moves each bound by one, and swaps "and" with "or".
var replacements = map[token.Token][]token.Token{
	token.EQL: {token.NEQ}, token.NEQ: {token.EQL}, token.LAND: {token.LOR}, token.LOR: {token.LAND},
	token.LSS: {token.LEQ, token.GEQ}, token.LEQ: {token.LSS, token.GTR},
	token.GTR: {token.GEQ, token.LEQ}, token.GEQ: {token.GTR, token.LSS},
}

// mutantsOf lists every mutant of a file.
func mutantsOf(path string) ([]mutant, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, source, 0)
	if err != nil {
		return nil, err
	}
	offset := func(p token.Pos) int { return positions.Position(p).Offset }
	text := func(n ast.Node) string { return string(source[offset(n.Pos()):offset(n.End())]) }
	var all []mutant
	add := func(n ast.Node, changed string) {
		all = append(all,
			mutant{path, positions.Position(n.Pos()).Line, offset(n.Pos()), offset(n.End()), text(n), changed})
	}
	remove := func(statements []ast.Stmt) {
		for _, s := range statements {
			if removable(s) {
				add(s, "")
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.GenDecl:
			return n.Tok != token.CONST
		case *ast.BinaryExpr:
			for _, op := range replacements[n.Op] {
				add(n, fmt.Sprintf("(%s) %s (%s)", text(n.X), op, text(n.Y)))
			}
		case *ast.UnaryExpr:
			if n.Op == token.NOT {
				add(n, text(n.X))
			}
		case *ast.IfStmt:
			if _, isCall := n.Cond.(*ast.CallExpr); isCall {
				add(n.Cond, "!"+text(n.Cond))
			}
		case *ast.BlockStmt:
			remove(n.List)
		case *ast.CaseClause:
			remove(n.Body)
		}
		return true
	})
	return all, nil
}

// removable reports whether the code still compiles when a statement is made conditional.
func removable(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.ExprStmt:
		call, isCall := s.X.(*ast.CallExpr)
		return isCall && fmt.Sprint(call.Fun) != "panic"
	case *ast.AssignStmt:
		return s.Tok != token.DEFINE
	case *ast.BranchStmt:
		return s.Tok == token.CONTINUE || s.Tok == token.BREAK
	case *ast.ReturnStmt:
		return s.Results == nil
	case *ast.IncDecStmt:
		return true
	}
	return false
}

// withSwitches returns a file with those of the sample that belong to it. Ids count from 1.
func withSwitches(path string, sample []mutant) (string, error) {
	data, err := os.ReadFile(path)
	source := string(data)
	lastFirst := slices.SortedFunc(slices.Values(sample), func(a, b mutant) int { return b.start - a.start })
	for _, m := range lastFirst {
		if m.file == path {
			source = source[:m.start] + m.switched(slices.Index(sample, m)+1) + source[m.end:]
		}
	}
	return source, err
}
