/**
 * The Proofs view. Start from {@link ProofsView}. The content of its rows comes from {@link
 * myriad.lang.ide.proof.Rows}.
 */
package myriad.ui.proofs;
