"""A clock that moves only when it is told to, with the page's timers."""


class Clock:
    def __init__(self):
        self.now = 100.0
        self.timers = []

    def __call__(self):
        return self.now

    def later(self, seconds, step):
        self.timers.append((self.now + seconds, step))

    def advance(self, seconds):
        end = self.now + seconds
        while due := [timer for timer in self.timers if timer[0] <= end]:
            timer = min(due, key=lambda each: each[0])
            self.timers.remove(timer)
            self.now, step = timer
            step()
        self.now = end
