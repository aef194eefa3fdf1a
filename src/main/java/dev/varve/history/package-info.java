/**
 * Plans, checks and applies changes to a type-2 table, and reads, audits and mends one. {@link
 * dev.varve.history.History} is the way in. It knows nothing of templates or projects, and the database does all the
 * work on rows.
 */
@Internal
package dev.varve.history;

import dev.varve.Internal;
