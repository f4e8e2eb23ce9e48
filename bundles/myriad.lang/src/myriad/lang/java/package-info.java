/**
 * Reads a Java class as a program. The JDK's compiler parses and types it. Each method that a claim
 * reaches becomes a {@link myriad.lang.java.FlowGraph} with one access to shared memory in each
 * step, and with all calls inlined. That is printed as {@code .myr} text, whose spans lead back to
 * the Java file. {@link myriad.lang.java.JavaProgram} is the way in.
 */
package myriad.lang.java;
