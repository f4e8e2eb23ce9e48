/**
 * View abstraction, after Abdulla, Haziza and Holík, "All for the Price of Few" (VMCAI 2013) and
 * "Block Me If You Can!" (SAS 2014). It proves safety for any number of finite-state threads from
 * the projections of states onto k threads. Start from {@link myriad.engine.views.ViewMethod} and
 * {@code CutOffSearch}. {@code ViewFixpoint} computes the views, {@code Successors} is the abstract
 * post, and {@code ViewCertificate} checks the result.
 *
 * <p>Steps are evaluated in three-valued logic on a {@code PartialState}, often named {@code
 * scene}: the globals and some threads, its <em>members</em>. A thread's <em>word</em> is its
 * packed local state. A <em>context thread</em>, often named {@code ghost}, is a thread that must
 * exist outside a view. It has nothing to do with ghost code.
 */
package myriad.engine.views;
