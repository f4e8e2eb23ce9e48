/** What the workbench shows when it starts. */
package myriad.ui;
