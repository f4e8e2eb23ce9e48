/**
 * Source texts, spans and error reporting. Start from {@link Source}, {@link Spans} and {@link
 * Reporter}.
 */
package myriad.lang.source;
