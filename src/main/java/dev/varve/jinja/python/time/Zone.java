package dev.varve.jinja.python.time;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A tzinfo. As in pytz, it is a region together with one of that region's offsets, and {@code localize} or
 * {@code astimezone} picks the offset in force.
 *
 * @param region null for UTC and other fixed offsets
 * @param moment an instant at which the offset was in force, which gives the abbreviation; null before one is picked
 */
record Zone(
        @Nullable ZoneId region,
        ZoneOffset offset,
        @Nullable Instant moment) implements HostObject {
    static Zone fixed(ZoneOffset offset) {
        return new Zone(null, offset, null);
    }

    /** Like pytz, it starts with the region's earliest offset, rounded to a minute. */
    static Zone of(ZoneId region) {
        int earliest =
                region.getRules().getOffset(LocalDateTime.of(1, 1, 1, 0, 0)).getTotalSeconds();
        return new Zone(region, ZoneOffset.ofTotalSeconds(Math.round(earliest / 60f) * 60), null);
    }

    /** The fallback stands for an argument that was left out; None gives null. */
    static @Nullable Zone argument(Parameters given, String name, @Nullable Zone fallback) {
        return given.get(name, fallback) == null
                ? null
                : given.has(name) ? given.get(name, Zone.class, "a time zone") : fallback;
    }

    Zone at(Instant instant) {
        return region == null ? this : new Zone(region, region.getRules().getOffset(instant), instant);
    }

    Duration utcOffset() {
        return Duration.ofSeconds(offset.getTotalSeconds());
    }

    Duration daylightSaving() {
        return region == null || moment == null
                ? Duration.ZERO
                : region.getRules().getDaylightSavings(moment);
    }

    String offsetText() {
        return offset.getTotalSeconds() == 0 ? "+00:00" : offset.getId();
    }

    String abbreviation() {
        if (region == null) {
            return text();
        }
        if (moment == null && !region.getRules().isFixedOffset()) {
            return "LMT";
        }
        return DateTimeFormatter.ofPattern("zzz", Locale.US)
                .format((moment == null ? Instant.EPOCH : moment).atZone(region));
    }

    @Override
    public String typeName() {
        return "tzinfo";
    }

    @Override
    public Object attribute(String name) {
        return name.equals("zone") ? text() : Undefined.MISSING;
    }

    @Override
    public Set<String> methods() {
        return Set.of("localize", "normalize", "utcoffset", "dst", "tzname");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        Parameters given = arguments.bind(method, "dt", "is_dst");
        boolean givesDatetime = method.equals("localize") || method.equals("normalize");
        if (given.get("dt") == null && !givesDatetime) {
            return region != null ? null : new DateTimeValue(LocalDateTime.MIN, this).invoke(method, Arguments.of());
        }
        DateTimeValue value = DateTimeValue.argument(given, "dt");
        boolean naive = value.zone() == null;
        if (method.equals(naive ? "normalize" : "localize")) {
            throw Errors.value(method + "() needs a datetime " + (naive ? "with" : "without") + " a time zone");
        }
        DateTimeValue here =
                naive ? localize(value.local(), given.get("is_dst", false)) : DateTimeValue.at(value.instant(), this);
        return givesDatetime ? here.value() : here.invoke(method, Arguments.of());
    }

    /** A time that the clocks skip or repeat is read as standard time, unless {@code daylight} says otherwise. */
    private DateTimeValue localize(LocalDateTime local, @Nullable Object daylight) {
        if (region == null) {
            return new DateTimeValue(local, this);
        }
        ZoneOffsetTransition change = region.getRules().getTransition(local);
        if (change == null) {
            return new DateTimeValue(local, at(local.atZone(region).toInstant()));
        }
        if (daylight == null) {
            throw Errors.value(
                    Values.str(local) + (change.isGap() ? " does not exist in " : " happens twice in ") + region);
        }
        boolean after = change.isGap() == Values.isTrue(daylight);
        return new DateTimeValue(local, at(change.getInstant().minusSeconds(after ? 0 : 1)));
    }

    @Override
    public boolean isEqualTo(@Nullable Object other) {
        return other instanceof Zone that && Objects.equals(region, that.region) && offset.equals(that.offset);
    }

    @Override
    public String text() {
        return region != null ? region.getId() : offset.getTotalSeconds() == 0 ? "UTC" : "UTC" + offsetText();
    }

    @Override
    public String repr() {
        if (region == null) {
            return offset.getTotalSeconds() == 0 ? "<UTC>" : "datetime.timezone(" + Values.repr(utcOffset()) + ")";
        }
        return "<DstTzInfo '" + region + "' " + abbreviation() + (utcOffset().isNegative() ? "" : "+")
                + Values.str(utcOffset()) + (daylightSaving().isZero() ? " STD>" : " DST>");
    }
}
