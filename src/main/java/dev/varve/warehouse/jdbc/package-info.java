/** What the warehouses that are reached through JDBC share. */
@Internal
package dev.varve.warehouse.jdbc;

import dev.varve.Internal;
