package dev.varve.engine.event;

import java.io.PrintStream;

/** The streams for a command's own output and for its log lines. As in dbt, they are usually one. */
public record Terminal(PrintStream output, PrintStream log) {}
