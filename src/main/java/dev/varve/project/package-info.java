/** Turns a project's files into an immutable manifest, without opening a database. */
package dev.varve.project;
