/** One run of one command: its flags, environment, log, secrets and cancellation. Nothing here is process-wide. */
@Internal
package dev.varve.engine.invocation;

import dev.varve.Internal;
