/** The commands and checks that compare a project's contracts with an earlier release, or publish them. */
@Internal
package dev.varve.engine.release;

import dev.varve.Internal;
