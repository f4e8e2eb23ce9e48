/** Unpacks and loads Z3's native library. */
package myriad.smt.library;
