/**
 * The parts of the self-contained HTML report. Start from {@link Page}, the document, and {@link
 * Html}, which builds its fragments.
 */
package myriad.cli.html;
