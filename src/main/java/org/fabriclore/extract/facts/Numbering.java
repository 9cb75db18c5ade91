package org.fabriclore.extract.facts;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** How a product numbers its releases: what to read as a version, and the one way to write it. */
enum Numbering {
    /** 1.3.3, 4.0.2rc1, 1.2p1: a suffix stays as written, a package's release number goes. */
    DOTTED("(0\\d\\d(?![.\\d])|\\d{1,4}(?:\\.\\d{1,5}){0,5})"
            + "((?:-?(?:rc|alpha|beta|pre)\\d{0,2}|[abp]\\d{1,3}|(?<=\\.\\d)[ab])(?:r\\d{3,6})?(?![a-z]))?(?:u\\d)?") {
        @Override
        String write(Matcher read) {
            String numbers = read.group(1);
            // MVAPICH 0.9.6 was known as "096".
            boolean packed = numbers.length() == 3 && numbers.charAt(0) == '0' && Chars.digitAt(numbers, 1);
            return (packed ? String.join(".", numbers.split("", 3)) : numbers) + lower(read.group(2));
        }
    },
    /** 1.4.2, 1.4-rc3, 1.5-beta, 4.17-1. */
    OFED("([34]\\.\\d{1,2}-\\d(?![.]?\\d)|\\d{1,2}(?:\\.\\d{1,2}){1,4})" + Shapes.PRE_RELEASE) {
        @Override
        String write(Matcher read) {
            return read.group(1) + (read.group(2) == null ? "" : "-" + lower(read.group(2)) + lower(read.group(3)));
        }
    },
    /** 4.9-2.2.4.0: a series and a build. */
    BUILD("(\\d{1,2}(?:(?:\\.\\d{1,2}){1,3}|(?=\\.x)))(?:[-_](?:\\r?\\n~)?(\\d{1,2}(?:\\.\\d{1,3}){2,4}))?") {
        @Override
        String write(Matcher read) {
            return read.group(1) + (read.group(2) == null ? "" : "-" + read.group(2));
        }
    },
    /** 5.3, also from 5u3, 5 Update 3, 5 (Tikanga Update 3), 5.3.1908 and the rhel53 of a file's name. */
    UPDATE(
            "(1\\d|\\d)(?:(?:\\.|(?<=[a-z][5-9])(?=\\d(?![- ]?bit|\\.?\\d))|[-_. ]?u(?:p|pdate)? ?|~\\(\\w{3,12}~update~)(\\d{1,2})(?!\\d)(?:\\.\\d{1,4})?)?") {
        @Override
        String write(Matcher read) {
            return read.group(1) + (read.group(2) == null ? "" : "." + read.group(2));
        }
    },
    /** 10 SP2, also from 10.2 and from the PATCHLEVEL line of SuSE-release. */
    SERVICE_PACK("(\\d{1,2})(?:(?:\\.|[-_.,/]?~\\(?(?:sp|service~pack)[- ]?"
            + "|~\\(\\w{3,8}\\)~version~=~\\d+~patchlevel~=~)(\\d)(?!\\d))?") {
        @Override
        String write(Matcher read) {
            return read.group(1) + (read.group(2) == null || read.group(2).equals("0") ? "" : " SP" + read.group(2));
        }
    },
    /** 6, also from 6.0.3. Debian 3.1 was a release of its own. */
    MAJOR("(3\\.[01]|\\d{1,4})(?:\\.\\d{1,2}){0,2}(?:r\\d)?") {
        @Override
        String write(Matcher read) {
            return read.group(1);
        }
    },
    /** 20.04, also from 20.04.3 and 2004. */
    YEAR_MONTH("(\\d{1,2})\\.?(0[3469]|10)(?:\\.\\d)?") {
        @Override
        String write(Matcher read) {
            return read.group(1) + "." + read.group(2);
        }
    },
    /** 2.6.18-128.el5: a distro's whole release, without the architecture or the tag of a private build. */
    KERNEL("(" + Shapes.KERNEL + ")") {
        @Override
        String write(Matcher read) {
            return read.group(1);
        }
    };

    private static final class Shapes {
        static final String PRE_RELEASE = "(?:[-_. ]?(rc|alpha|beta)(?:[- ]?(\\d{1,2})(?!\\d))?(?![a-z]))?";
        static final String FLAVOUR = "(?:\\.(?:el|fc)\\d\\w{0,8}|\\.EL[a-z]{0,8}"
                + "|-(?:generic|default|smp|amd64|aws|azure|server|lowlatency|pve)\\b)";
        static final String KERNEL = "\\d\\.\\d{1,2}(?:\\.\\d{1,3}){0,2}(?!\\d)"
                + "(?:-rc\\d{1,2}|-\\d{1,6}(?:\\.\\d{1,6}){0,5}(?![\\d])" + FLAVOUR + "?)?";
    }

    Numbering(String shape) {
        this.shape = shape;
    }

    private final String shape;

    /** The expression whose match {@link #write} takes. */
    String shape() {
        return shape;
    }

    abstract String write(Matcher read);

    /** How many leading numbers name a series worth filtering by: RHEL 5, but Open MPI 1.3. */
    int seriesLength() {
        return this == UPDATE || this == SERVICE_PACK ? 1 : 2;
    }

    static Numbering named(String written) {
        if (written.isEmpty()) {
            return DOTTED;
        }
        for (Numbering numbering : values()) {
            if (numbering.written().equals(written)) {
                return numbering;
            }
        }
        throw new IllegalArgumentException("\"" + written + "\" is none of "
                + Arrays.stream(values()).map(Numbering::written).toList());
    }

    private String written() {
        return lower(name()).replace('_', '-');
    }

    private static String lower(@Nullable String text) {
        return text == null ? "" : text.toLowerCase(Locale.ROOT);
    }
}
