package org.fabriclore.web.view;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The pages of a long list, numbered from 1.
 *
 * @param moveToOffset gives the way to the page that starts with that item
 */
public record Pager(int total, int offset, int size, IntFunction<Move> moveToOffset) {

    public int current() {
        return offset / size + 1;
    }

    public int last() {
        return (total + size - 1) / size;
    }

    /** The first, the last, and those around the current one. */
    public List<Integer> numbers() {
        return IntStream.concat(IntStream.of(1, last()), IntStream.rangeClosed(current() - 2, current() + 2))
                .filter(page -> page >= 1 && page <= last())
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    public Move to(int page) {
        return moveToOffset.apply((page - 1) * size);
    }
}
