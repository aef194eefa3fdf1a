/**
 * The state behind the six identity tables: what has been read of the events, kept by {@code snowplow_id}, and the links
 * that follow from it. The database does all the work on rows; Java only decides which statement comes next.
 */
@Internal
package dev.varve.identity.state;

import dev.varve.Internal;
