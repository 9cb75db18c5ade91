package org.fabriclore.archive;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.mail.Mail;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/** Finds the page of each record in a pipermail volume, whose text has no page numbers. No link is better than a wrong one. */
final class PageMatcher {

    /** What a record and its page have in common. A part that is not known is empty. */
    private record Traits(String id, String topic, String author, String time) {

        /** Only the minute and second count: servers change zone, and old pages name none. */
        static Traits of(String id, String subject, String author, @Nullable Instant date) {
            String time = date == null ? "" : Long.toString(Math.floorMod(date.getEpochSecond(), 1800L));
            return new Traits(id, ascii(Subject.parse(subject).key()), ascii(author), time);
        }

        private static String ascii(String text) {
            return text.replaceAll("[^A-Za-z0-9]", "");
        }

        boolean confirms(Traits other) {
            int agreed = (topic.equals(other.topic) ? 1 : 0)
                    + (author.equals(other.author) ? 1 : 0)
                    + (!time.isEmpty() && time.equals(other.time) ? 1 : 0);
            return agreed >= 2;
        }

        boolean contradicts(Traits other) {
            return !id.isEmpty() && !other.id.isEmpty() && !id.equals(other.id);
        }
    }

    private final List<Traits> records;
    private final List<Traits> pages;
    private final Map<Integer, Integer> pageOfRecord = new HashMap<>();
    private final Set<Integer> taken = new HashSet<>();

    private PageMatcher(List<Mail> records, List<PageListing> pages) {
        this.records = records.stream()
                .map(mail -> Traits.of(
                        Mail.isMadeUp(mail.messageId()) ? "" : mail.messageId(),
                        mail.subject(),
                        mail.author().name(),
                        mail.date()))
                .toList();
        this.pages = pages.stream()
                .map(page -> Traits.of(page.id(), page.subject(), page.author(), page.date()))
                .toList();
    }

    /** The pages come by number, the order in which the records were written. Returns them by the place of their record. */
    static Map<Integer, PageListing> match(List<Mail> records, List<PageListing> pages) {
        if (records.isEmpty() || pages.isEmpty()) {
            return Map.of();
        }
        PageMatcher matcher = new PageMatcher(records, pages);
        matcher.pairBy(Traits::id, false);
        matcher.pairByPosition();
        matcher.pairBy(mail -> mail.time.isEmpty() ? "" : mail.time + " " + mail.topic + " " + mail.author, false);
        matcher.pairBy(mail -> mail.time.isEmpty() ? "" : mail.time + " " + mail.topic, false);
        matcher.pairBy(mail -> mail.time.isEmpty() ? "" : mail.time + " " + mail.author, false);
        matcher.pairBy(mail -> mail.topic + " " + mail.author, true);
        Map<Integer, PageListing> matched = new HashMap<>();
        matcher.pageOfRecord.forEach((record, page) -> matched.put(record, pages.get(page)));
        return matched;
    }

    private void pairByPosition() {
        for (int i = 0; records.size() == pages.size() && i < records.size(); i++) {
            if (!pageOfRecord.containsKey(i)
                    && !taken.contains(i)
                    && records.get(i).confirms(pages.get(i))) {
                pair(i, i);
            }
        }
    }

    /** Pairs, in order, those left that have equal keys. A weak key counts only where both sides have as many. */
    private void pairBy(Function<Traits, String> key, boolean weak) {
        Map<String, List<Integer>> freePages = group(pages, taken, key);
        group(records, pageOfRecord.keySet(), key).forEach((value, alike) -> {
            List<Integer> candidates = freePages.getOrDefault(value, List.of());
            if (!value.isEmpty() && (!weak || alike.size() == candidates.size())) {
                for (int i = 0; i < Math.min(alike.size(), candidates.size()); i++) {
                    pair(alike.get(i), candidates.get(i));
                }
            }
        });
    }

    private static Map<String, List<Integer>> group(List<Traits> all, Set<Integer> used, Function<Traits, String> key) {
        return IntStream.range(0, all.size())
                .filter(i -> !used.contains(i))
                .boxed()
                .collect(Collectors.groupingBy(i -> key.apply(all.get(i))));
    }

    private void pair(int record, int page) {
        if (!records.get(record).contradicts(pages.get(page))) {
            pageOfRecord.put(record, page);
            taken.add(page);
        }
    }
}
