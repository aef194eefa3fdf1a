package dev.varve;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a package that may change in any release. Programs use {@code dev.varve.api}. */
@Documented
@Target(ElementType.PACKAGE)
public @interface Internal {}
