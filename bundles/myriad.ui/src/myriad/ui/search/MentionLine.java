package myriad.ui.search;

import java.nio.file.Path;

/**
 * A line that mentions a name.
 *
 * @param line counted from 1
 */
record MentionLine(Path file, int line, String text) {}
