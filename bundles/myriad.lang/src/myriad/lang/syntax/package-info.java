/** From text to the EMF model: tokens, the generated parser, syntax errors and misleading forms. */
package myriad.lang.syntax;
