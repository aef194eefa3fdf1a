/** Reads a seed's CSV file as dbt does, a row at a time, and notices where it looks misread. */
package dev.varve.engine.seed.file;
