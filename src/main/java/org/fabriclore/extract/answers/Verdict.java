package org.fabriclore.extract.answers;

import org.jspecify.annotations.Nullable;

/**
 * What became of a thread.
 *
 * @param answer the fix or the advice, in the one mail to link; null in an open thread
 * @param evidence the sentence in which the asker confirms; null unless the thread is solved, or where only a subject
 *     line says so
 */
public record Verdict(
        ThreadKind kind,
        Status status,
        @Nullable Excerpt answer,
        @Nullable Excerpt evidence) {}
