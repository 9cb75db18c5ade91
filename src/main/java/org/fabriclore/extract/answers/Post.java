package org.fabriclore.extract.answers;

import org.fabriclore.mail.Author;
import org.fabriclore.text.Body;

/**
 * One mail of a thread, as far as judging needs it.
 *
 * @param parent index of the post that it replies to, or -1
 */
public record Post(Author author, String subject, int parent, Body body) {}
