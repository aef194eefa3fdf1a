/** What depends on what, and the order in which a selection of nodes may run. */
package dev.varve.project.graph;
