package org.fabriclore.extract.answers;

/**
 * A stretch of one post.
 *
 * @param post its index in the thread
 * @param start offset of the first character in the text of that post's body
 * @param end offset just past the last
 */
public record Excerpt(int post, int start, int end) {}
