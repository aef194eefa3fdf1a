package dev.varve.engine.context;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import dev.varve.project.config.ProjectSettings;

/** {@code adapter.behavior}: the switches under {@code flags} in dbt_project.yml, each of which is off unless set. */
record BehaviorFlags(ProjectSettings project) implements HostObject {
    /** Templates test a flag itself or its {@code no_warn}, which in dbt differ only in a warning. */
    private record Flag(String name, boolean isTrue) implements HostObject {
        @Override
        public String typeName() {
            return "flag " + name;
        }

        @Override
        public Object attribute(String attribute) {
            return attribute.equals("no_warn") || attribute.equals("setting") ? isTrue : Undefined.MISSING;
        }
    }

    @Override
    public String typeName() {
        return "behavior";
    }

    @Override
    public Object attribute(String name) {
        return new Flag(name, project.flag(name, false));
    }
}
