package dev.varve.engine.materialize;

import java.time.OffsetDateTime;

/** The event times that one batch of a microbatch model covers, in UTC: from {@code start} up to but not {@code end}. */
public record BatchWindow(OffsetDateTime start, OffsetDateTime end) {}
