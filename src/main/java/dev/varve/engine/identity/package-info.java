/** Runs the models of the bundled package {@code snowplow_identities}, and the commands that read its tables. */
@Internal
package dev.varve.engine.identity;

import dev.varve.Internal;
