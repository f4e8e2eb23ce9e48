/**
 * Getting started: the perspective, the welcome page and the wizards. Start from {@link Startup}
 * and {@code StartAction}.
 */
package myriad.ui.start;
