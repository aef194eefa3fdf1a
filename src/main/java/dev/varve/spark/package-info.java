/** Spark through its Thrift server, configured by dbt-spark's profile keys. */
@Internal
package dev.varve.spark;

import dev.varve.Internal;
