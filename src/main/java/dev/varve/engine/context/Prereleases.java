package dev.varve.engine.context;

import dev.varve.engine.invocation.Events;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Version;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tells those who read a model without naming a version that a later one is waiting to become the latest. */
final class Prereleases {
    private final Events events;
    /** The highest version of each model that has one above its latest, until it has been mentioned. */
    private final Map<String, Version> unmentioned;

    Prereleases(Manifest manifest, Events events) {
        Map<String, Version> highest = new HashMap<>();
        for (Model model : manifest.all(Model.class)) {
            Version version = model.version();
            Version latest = model.latestVersion();
            if (version != null && latest != null && version.compareTo(latest) > 0) {
                highest.merge(key(model), version, (a, b) -> a.compareTo(b) > 0 ? a : b);
            }
        }
        this.events = events;
        this.unmentioned = new ConcurrentHashMap<>(highest);
    }

    void mention(Model read) {
        Version next = read.version() == null ? null : unmentioned.remove(key(read));
        if (next != null) {
            String call = "ref(" + (read.isExternal() ? "'" + read.packageName() + "', '" : "'") + read.name() + "'";
            events.info(call + ") reads version " + read.version() + ", and will move when latest_version does. Try "
                    + call + ", v='" + next + "'), or stay with " + call + ", v='" + read.version() + "').");
        }
    }

    private static String key(Model model) {
        return model.packageName() + "." + model.name();
    }
}
