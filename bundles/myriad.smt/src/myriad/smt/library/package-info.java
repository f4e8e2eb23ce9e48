/** Unpacks and loads Z3's native library. Start from {@link myriad.smt.library.Z3Library}. */
package myriad.smt.library;
