/**
 * The toolkit-independent language services: content assist, hovers, navigation, rename, quick
 * fixes, outline, folding and highlighting. Start from {@link EditingService}. Offsets count the
 * characters of a text without its byte-order mark, and files are absolute and normalised paths.
 */
package myriad.lang.ide.edit;
