package dev.varve.warehouse;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the provider for a profile's {@code type}. */
public final class Warehouses {
    private Warehouses() {}

    /** A type that Varve lacks gets a provider that is enough to parse a project and refuses to open. */
    public static WarehouseProvider provider(String type) {
        List<String> known = new ArrayList<>();
        for (WarehouseProvider provider :
                ServiceLoader.load(WarehouseProvider.class, Warehouses.class.getClassLoader())) {
            if (provider.type().equals(type)) {
                return provider;
            }
            known.add(provider.type());
        }
        return new UnsupportedProvider(type, known);
    }
}
