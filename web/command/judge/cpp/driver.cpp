// Answers the command's requests (see ../compiled.ts). It starts before the learner's globals are
// made, and forks: each child goes on to make them, and then runs `main` or serves calls.
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string_view>

#include "call.hpp"

#ifdef __linux__
// The linker puts these around the globals that start as zero.
extern char zeroed_begin asm("__bss_start");
extern char zeroed_end asm("_end");
#endif

namespace ptw_judge {
namespace {

// The statuses that ../cpp-failures.ts knows, and one with which a child asks to be replaced.
constexpr int out_of_memory = 101;
constexpr int out_of_stack = 102;
constexpr int unloaded = 103;
constexpr int out_of_steps = 104;

constexpr long most_kilobytes = 1536L * 1024;

// None of these has a constructor, which would run too late.
std::FILE* requests;
char* request;
int replies;
struct Steps {
  long long taken;
  long long most;
}* steps;  // Shared with the children.
std::uintptr_t stack_top;
std::uintptr_t stack_size;

bool is_load(std::string_view asked) { return asked.substr(0, asked.find(' ')) == "load"; }

std::string_view next_request() {
  static std::size_t capacity;
  if (getline(&request, &capacity, requests) < 0) _exit(0);
  steps->taken = 0;
  if (is_load(request)) steps->most = std::strtoll(std::strchr(request, ' '), nullptr, 10);
  return request;
}

void check_memory(int /*signal*/) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  if (usage.ru_maxrss > most_kilobytes) _exit(out_of_memory);
}

void watch_memory() {
  struct sigaction action{};
  action.sa_handler = check_memory;
  action.sa_flags = SA_RESTART;
  sigaction(SIGPROF, &action, nullptr);
  const itimerval often{{0, 20'000}, {0, 20'000}};
  setitimer(ITIMER_PROF, &often, nullptr);
}

/// On its return any other fault comes again, and has its usual effect.
void check_stack(int /*signal*/, siginfo_t* fault, void* /*context*/) {
  if (stack_top - reinterpret_cast<std::uintptr_t>(fault->si_addr) < 2 * stack_size)
    _exit(out_of_stack);
}

/// Tells a full stack from a bad address, unless AddressSanitizer is there to do so.
void watch_stack() {
  struct sigaction action{};
  sigaction(SIGSEGV, nullptr, &action);
  if (action.sa_handler != SIG_DFL) return;

  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  stack_size = limit.rlim_cur;
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  static std::array<char, 1 << 17> room;
  stack_t spare{};
  spare.ss_sp = room.data();
  spare.ss_size = room.size();
  sigaltstack(&spare, nullptr);
  action.sa_sigaction = check_stack;
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  sigaction(SIGSEGV, &action, nullptr);
}

/// Many programs `memset` a global table of 200 MB, which in small pages makes each case slow.
void ask_for_huge_pages() {
#ifdef __linux__
  void* begin = &zeroed_begin;
  const auto address_of = [](const char& mark) { return reinterpret_cast<std::size_t>(&mark); };
  std::size_t size = address_of(zeroed_end) - address_of(zeroed_begin);
  if (std::align(getpagesize(), 1, begin, size) != nullptr) madvise(begin, size, MADV_HUGEPAGE);
#endif
}

[[noreturn]] void end_like(int status) {
  if (WIFSIGNALED(status)) {
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}

/// Returns only in a child.
[[gnu::constructor(101)]] void fork_for_requests() {
  const int input = dup(STDIN_FILENO);
  if (input < 0) std::abort();
  requests = fdopen(input, "r");
  replies = dup(STDOUT_FILENO);
  steps = static_cast<Steps*>(
      mmap(nullptr, sizeof *steps, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
  ask_for_huge_pages();
  for (;;) {
    const std::string_view asked = next_request();
    if (is_load(asked)) {
      reply("value", "null");
      continue;
    }
    const bool is_program = asked == "program\n";
    const pid_t child = fork();
    if (child == 0) {
      if (std::freopen(is_program ? "case" : "/dev/null", "r", stdin) == nullptr) std::abort();
      watch_memory();
      watch_stack();
      return;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) std::abort();
    if (is_program && status == 0) {
      reply("printed", "");
    } else if (is_program || WEXITSTATUS(status) != unloaded) {
      end_like(status);
    }
  }
}

}  // namespace

void reply(const char* kind, const std::string& text) {
  const char* mark = std::getenv("PTW_MARK");
  // A crash's number would be taken for its line.
  const long long number = std::string(kind) == "crashed" ? 0 : steps->taken;
  dprintf(replies, "%s<%s %lld %s>%s", mark, kind, number, text.c_str(), mark);
}

void count_step_now() noexcept {
  if (++steps->taken == steps->most) _exit(out_of_steps);
}

int serve(const std::vector<Entry>& entries) {
  if (std::string_view(request) == "program\n") return 0;
  for (std::string_view asked = request; !is_load(asked); asked = next_request()) {
    std::vector<long long> numbers;
    char* rest = request + asked.find(' ');
    const Entry entry = entries.at(std::strtoul(rest, &rest, 10));
    while (*rest != '\n') numbers.push_back(std::strtoll(rest, &rest, 10));
    entry(arguments_of(numbers));
  }
  reply("value", "null");
  _exit(unloaded);
}

}  // namespace ptw_judge

/// The learner's own takes its place.
[[gnu::weak]] int main() {}
