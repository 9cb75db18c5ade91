package org.fabriclore.extract.facts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads the PCI device id that ibv_devinfo and Open MPI print as the vendor's part id, and lspci in hex. */
final class PartIds {

    record Range(int first, int last) {

        static Range parse(String written) {
            String[] ends = written.split("-", 2);
            try {
                return new Range(Integer.decode(ends[0].strip()), Integer.decode(ends[ends.length - 1].strip()));
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException("\"" + written + "\" is not like 4119, 0x1017 or 0x20-0x36", e);
            }
        }
    }

    /** Ids below this are in use at several vendors. */
    private static final int DISTINCTIVE = 4096;

    private static final String NUMBER = "~[:=]?~(0x\\p{XDigit}{1,6}|0|[1-9]\\d{0,4})\\b";
    private static final WindowedPattern PART = new WindowedPattern("part(?:_|~)id" + NUMBER);
    private static final WindowedPattern VENDOR = new WindowedPattern("vendor(?:[_ ]id)?" + NUMBER);

    private static final WindowedPattern UNNAMED =
            new WindowedPattern("(?:15b3:|Mellanox~Technologies:?~(?:Unknown~)?device~)(\\p{XDigit}{4})\\b");

    private static final int MELLANOX = 0x15b3;

    private PartIds() {}

    /** Whether an id could be announced here; cheap enough to ask at every word. */
    static boolean mayStartAt(String text, int start) {
        return switch (text.charAt(start)) {
            case 'p', 'P' -> text.regionMatches(true, start, "part", 0, 4);
            case 'M' -> text.startsWith("Mellanox", start);
            case '1' -> text.startsWith("15b3:", start);
            default -> false;
        };
    }

    /** The adapter whose id follows, as in "part_id: 4119" or, from lspci, "15b3:1017" and "Device 1017". */
    static @Nullable Fact at(String text, int start, List<Entry> entries) {
        Matcher unnamed = UNNAMED.at(text, start);
        if (unnamed != null) {
            return adapter(MELLANOX, Integer.parseInt(unnamed.group(1), 16), unnamed, entries);
        }
        Matcher part = PART.at(text, start);
        if (part == null) {
            return null;
        }
        int vendor = -1;
        for (Matcher earlier = VENDOR.window(text, start - 160, start); earlier.find(); ) {
            vendor = Integer.decode(earlier.group(1));
        }
        return adapter(vendor, Integer.decode(part.group(1)), part, entries);
    }

    private static @Nullable Fact adapter(int vendor, int id, Matcher read, List<Entry> entries) {
        for (Entry entry : entries) {
            List<String> vendors = entry.list(Key.VENDOR_IDS);
            boolean vendorFits = vendors.isEmpty() || (vendor < 0 ? id >= DISTINCTIVE : holds(vendors, vendor));
            if (vendorFits && holds(entry.list(Key.IDS), id)) {
                return withPart(entry.fact("", read.start(1), read.end(1)), Integer.toString(id));
            }
        }
        return null;
    }

    static Fact withPart(Fact fact, String part) {
        Map<String, String> details = new HashMap<>(fact.details());
        details.put("part", part);
        return new Fact(fact.kind(), fact.value(), fact.start(), fact.end(), details);
    }

    private static boolean holds(List<String> ranges, int id) {
        return ranges.stream().map(Range::parse).anyMatch(range -> range.first() <= id && id <= range.last());
    }
}
