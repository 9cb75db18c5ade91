package org.fabriclore.search.query;

/**
 * Every weight that orders threads. A factor multiplies a term's BM25 score, and a bonus is added to the thread's. The
 * values are tuning, and change between releases.
 */
public final class Ranking {
    // Typed words: a factor for each part of a thread, and for another spelling or two words side by side.
    static final float IN_SUBJECT = 2.5f;
    static final float IN_QUESTION = 1.2f;
    static final float IN_ANSWER = 0.6f;
    static final float IN_REPLIES = 0.5f;
    static final float IN_ERRORS = 0.6f;
    static final float IN_AUTHORS = 0.3f;
    static final float IN_PATCHES = 0.2f;
    static final float SYNONYM = 0.5f;
    static final float ADJACENT = 0.4f;
    /** The words in the subject and first mail of a report count this much more. */
    static final float IN_REPORT = 0.5f;

    // Typed words: bonuses. Those for an answer are small, and only order matches that are about as good.
    static final float EXACT_NAME = 2;
    static final float EXACT_WORD = 0.2f;
    static final float MENTION = 1.5f;
    static final float TYPED_ERROR = 8;
    public static final float SOLVED = 1;
    public static final float SUGGESTED = 0.3f;
    public static final float TYPED_REPORT = 3;

    // A question: a word counts in the one part of a thread where it scores best.
    static final float ASKED_IN_SUBJECT = 0.8f;
    static final float ASKED_IN_QUESTION = 1.5f;
    static final float ASKED_IN_REPLIES = 0.7f;
    static final float ASKED_SYNONYM = 0.8f;
    static final float ASKED_NEAR_WORD = 0.6f;
    static final float ASKED_MENTION = 3;

    // A question: the best thread's words score 1. To that come a factor for the cosine, and bonuses.
    public static final float MEANING = 2;
    /** The cosine that stands in where a report has no vector. */
    public static final float UNREAD_REPORT = 0.4f;
    /** A patch never has one. This stands in where its subject has every word, and a share of it for fewer. */
    public static final float UNREAD_PATCH = 0.45f;

    public static final float ASKED_ERROR = 1;
    public static final float ASKED_SUBJECT = 0.7f;
    public static final float ASKED_SOLVED = 0.02f;
    /** From this cosine a thread is about the question, and from the next it may be. */
    public static final float NEAR = 0.36f;

    public static final float FAIRLY_NEAR = 0.3f;
    /** So may a thread whose words score this. */
    public static final float FAIRLY_WORDED = 0.5f;
    /** Threads that score this much less than the best are left out. */
    public static final float FAR_BEHIND = 0.8f;

    // Related threads: a factor for the subject's words in a first mail, then bonuses.
    public static final float RELATED_QUESTION = 0.4f;
    public static final float RELATED_ERROR = 12;
    public static final float RELATED_SYSTEM = 0.5f;
    /** A factor for how far the cosine lies above the next. */
    public static final float RELATED_MEANING = 40;

    public static final float RELATED_NEAR = 0.5f;

    // A paste: what each of its lines is worth, where the leading error's is 1.
    public static final float OTHER_ERROR = 0.5f;
    public static final float HEAD_OF_TRACE = 0.3f;
    public static final float FALLOUT = 0.3f;
    public static final float TROUBLE = 0.3f;
    public static final float GUESSED_FRAME = 0.3f;
    public static final float PLUMBING_FRAME = 0.2f;
    /** A frame this deep in a trace is worth half of the innermost. */
    public static final float HALF_DEPTH = 4;

    // A paste: a factor for each way in which a thread can hold one of its lines.
    public static final float SIGNATURE = 2;
    public static final float WORDING = 2;
    public static final float WORD_PAIRS = 1.5f;
    public static final float SHAPE = 0.8f;
    public static final float VERBATIM = 0.4f;
    public static final float SAME_BUILD = 0.8f;
    public static final float FUNCTION = 1;
    public static final float CALL = 0.5f;
    public static final float NAME_IN_TEXT = 1.5f;
    public static final float NAME_IN_SUBJECT = 0.3f;
    public static final float RETOLD = 0.3f;
    public static final float OPENING = 0.1f;

    /** For the score that a ticket's sentences give a thread as a question. */
    public static final float TICKET = 15;

    // A paste: bonuses. The first is more than everything else together.
    public static final float PASTED_ERROR = 1000;
    public static final float PASTE_SOLVED = 0.6f;
    public static final float PASTE_SUGGESTED = 0.2f;
    public static final float REPORT = 0.3f;
    /** Traces add up to higher scores than lines, and patches repeat the traces of the reports that they fix. */
    public static final float REPORT_OF_TRACE = 8;
    /** For each level that agrees: OFED, then OFED 1.4, then OFED 1.4.2. */
    public static final float SHARED_VALUE = 0.8f;
    /** The same for a kernel, firmware or link layer. */
    public static final float SHARED_DETAIL = 0.4f;
    /** A factor for both, in a thread with the same error. */
    public static final float SYSTEM_AMONG_SAME = 4;

    /** Among the threads for a pasted state, solved ones come first. */
    public static final float CAUSE_CONFIRMED = 1000;

    private Ranking() {}
}
