package org.fabriclore.web.view;

/**
 * The way to another state of a search.
 *
 * @param posts whether the paste has to be sent along, which takes a button where a link would otherwise do
 */
public record Move(String href, boolean posts) {}
