// Package project holds the tests of the project as a whole: its layers, its
// promises to users, and the files that are generated from the code. With
// UPDATE=1 they rewrite those files.
package project
