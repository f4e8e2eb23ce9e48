/**
 * Background verification of saved files, for the workbench, the language server and {@code
 * --watch}. Start from {@link ProofService}. {@link Problem}, {@link Marks} and {@link Rows} turn a
 * {@link Proof} into markers, ruler icons and tree rows.
 */
package myriad.lang.ide.proof;
