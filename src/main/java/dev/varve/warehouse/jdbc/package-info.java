/** What the warehouses that are reached through JDBC share. */
package dev.varve.warehouse.jdbc;
