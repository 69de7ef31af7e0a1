// A QEMU plugin that prints how many guest instructions a program ran, in all its threads.
// Debian ships no header for plugins, so the few functions used are declared here, as in qemu-plugin.h.

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

typedef uint64_t plugin_id;
struct block; // instructions that QEMU translates, and runs, together

size_t qemu_plugin_tb_n_insns(const struct block *);
void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id, void (*)(plugin_id, struct block *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct block *, void (*)(unsigned, void *), int flags, void *);
void qemu_plugin_register_atexit_cb(plugin_id, void (*)(plugin_id, void *), void *);

int qemu_plugin_version = PLUGIN_VERSION;

static atomic_uint_fast64_t instructions;

static void on_run(unsigned cpu, void *length) { instructions += (uintptr_t)length; }

static void on_translate(plugin_id id, struct block *block) {
	qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void on_end(plugin_id id, void *unused) { fprintf(stderr, "instructions %" PRIuFAST64 "\n", instructions); }

int qemu_plugin_install(plugin_id id, const void *info, int argc, char **argv) {
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
	qemu_plugin_register_atexit_cb(id, on_end, NULL);
	return 0;
}
