/** The parsed project as immutable records, and the rules by which names resolve among them. */
package dev.varve.project.manifest;
