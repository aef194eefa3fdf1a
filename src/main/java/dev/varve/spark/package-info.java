/** Spark through its Thrift server, configured by dbt-spark's profile keys. */
package dev.varve.spark;
