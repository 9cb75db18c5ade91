package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.index.Search;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * One way in which an error was fixed, or might be, with all the threads that give it.
 *
 * @param text in the words of the first of those threads
 * @param url leads to those words
 * @param patch the title of the patch, where it is one
 * @param confirmed in how many of the threads it is known to have worked
 */
public record KnownFix(
        String text,
        String author,
        String messageId,
        String url,
        @Nullable String patch,
        @Nullable String commit,
        int confirmed,
        List<Source> threads) {

    private static final Pattern WORD = Pattern.compile("[^\\s\"'`()<>\\[\\]]*[\\p{L}\\p{N}]");

    /** A setting, path, version or function: what two accounts of one fix have in common, however they are worded. */
    private static final Pattern NAME = Pattern.compile(".*(?:[=_/]|\\d\\.\\d|\\p{Ll}\\p{Lu}).*");

    /** The share of their names, or where they have none of their words, that equal fixes have in common. */
    private static final double ALIKE = 0.6;

    public record Source(String threadId, String title, Status status, String url) {}

    /**
     * The confirmed fixes of a paste's leading error. One error has many causes, so that of the best match comes first,
     * whose system is the closest. Empty but for the first page of best matches.
     */
    public static List<KnownFix> forPaste(Matches matches, Request request, Snapshot snapshot, Permalinks links)
            throws IOException {
        Optional<Matches.PastedError> error =
                matches.errors().stream().filter(Matches.PastedError::leading).findFirst();
        Optional<String> best = matches.results().stream()
                .filter(result -> result.match() == Result.Match.SAME && result.status() == Status.SOLVED)
                .map(Result::threadId)
                .findFirst();
        if (error.isEmpty() || best.isEmpty() || request.offset() > 0 || request.order() != Search.Order.RELEVANCE) {
            return List.of();
        }
        List<ThreadCard> solved = ErrorThreads.of(error.get().id(), request.counting(0), snapshot).cards().stream()
                .filter(card -> card.status() == Status.SOLVED)
                .sorted(Comparator.comparing(card -> !card.id().equals(best.get())))
                .toList();
        return grouped(solved, links).toList();
    }

    /** The answers of these threads, equal ones together, the most confirmed first. Solved threads must come first. */
    static List<KnownFix> among(List<ThreadCard> cards, Permalinks links) {
        return grouped(cards, links)
                .sorted(Comparator.comparingInt(KnownFix::confirmed)
                        .thenComparingInt(fix -> fix.threads().size())
                        .reversed())
                .toList();
    }

    private static Stream<KnownFix> grouped(List<ThreadCard> cards, Permalinks links) {
        Map<Account, List<ThreadCard>> groups = new LinkedHashMap<>();
        for (ThreadCard card : cards) {
            ThreadCard.Answer answer = card.answer();
            if (answer != null) {
                Account account = Account.of(answer);
                Account first = groups.keySet().stream()
                        .filter(account::isLike)
                        .findFirst()
                        .orElse(account);
                groups.computeIfAbsent(first, any -> new ArrayList<>()).add(card);
            }
        }
        return groups.entrySet().stream().map(group -> of(group.getKey().answer(), group.getValue(), links));
    }

    private static KnownFix of(ThreadCard.Answer answer, List<ThreadCard> cards, Permalinks links) {
        String patch = answer.patch();
        return new KnownFix(
                Addresses.obscure(answer.text()),
                Addresses.obscure(answer.author()),
                answer.key(),
                links.lines(answer.key(), answer.firstLine(), answer.lastLine()),
                patch == null ? null : Addresses.obscure(patch),
                answer.commit(),
                (int) cards.stream()
                        .filter(card -> card.status() == Status.SOLVED)
                        .count(),
                cards.stream()
                        .map(card -> new Source(
                                card.id(), Addresses.obscure(card.title()), card.status(), links.mail(card.firstKey())))
                        .toList());
    }

    private record Account(ThreadCard.Answer answer, Set<String> words, Set<String> names) {

        static Account of(ThreadCard.Answer answer) {
            List<String> words = WORD.matcher(answer.text())
                    .results()
                    .map(MatchResult::group)
                    .toList();
            Set<String> names = new HashSet<>();
            for (int i = 0; i < words.size(); i++) {
                if (words.get(i).startsWith("-")) {
                    // An option means nothing without its value.
                    names.add(String.join(" ", words.subList(i, Math.min(words.size(), i + 2)))
                            .replaceFirst("^-+", ""));
                } else if (NAME.matcher(words.get(i)).matches()) {
                    names.add(words.get(i));
                }
            }
            return new Account(
                    answer,
                    words.stream().map(word -> word.toLowerCase(Locale.ROOT)).collect(Collectors.toSet()),
                    names);
        }

        boolean isLike(Account other) {
            if (answer.patch() != null || other.answer.patch() != null) {
                return answer.key().equals(other.answer.key());
            }
            return (names.isEmpty() && other.names.isEmpty())
                    ? overlap(words, other.words)
                    : overlap(names, other.names);
        }

        private static boolean overlap(Set<String> one, Set<String> other) {
            long shared = one.stream().filter(other::contains).count();
            return shared > 0 && shared >= ALIKE * Math.max(one.size(), other.size());
        }
    }
}
