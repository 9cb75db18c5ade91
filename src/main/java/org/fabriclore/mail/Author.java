package org.fabriclore.mail;

/**
 * Who sent a mail. Either part is empty where the mail does not say.
 *
 * @param name the display name; never a whole address, as pages show it
 * @param address as far as the archive kept it, with {@code @} restored; the domain may be lost
 */
public record Author(String name, String address) {

    public static final Author UNKNOWN = new Author("", "");
}
