//! Decides whose job starts, runs and is shed. It knows nothing of threads, and reads no clock.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::http::client::Client;

/// A line has this many places beyond its concurrency, for a client that has no job started.
/// Without them, a client that came first could keep all others waiting for as long as its longest
/// job takes.
pub const SPARE_PLACES: usize = 1;

/// Started jobs that are this close in steps count as level, or they would swap at every checkpoint.
const SLICE_STEPS: u64 = 1_000_000;

/// Orders one client's waiting jobs: by when each is due, and then by a number that no other has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(Instant, u64);

/// The jobs of one line. `Wake` is whatever tells a waiting job that it may start.
pub struct Scheduler<Wake> {
    concurrency: usize,
    capacity: usize,
    shares: BTreeMap<Client, Share<Wake>>,
    started: Vec<Started>,
    waiting: usize,
    /// A counter that rises with every arrival and start, and serves in place of a clock.
    events: u64,
}

/// What one client has in the line.
struct Share<Wake> {
    waiting: BTreeMap<Ticket, Wake>,
    started: usize,
    /// The event at which it arrived, or last had a job started.
    last_turn: u64,
}

struct Started {
    client: Client,
    ticket: Ticket,
    spent: u64,
}

impl<Wake> Scheduler<Wake> {
    pub fn new(concurrency: usize, capacity: usize) -> Self {
        Self {
            concurrency,
            capacity,
            shares: BTreeMap::new(),
            started: Vec::new(),
            waiting: 0,
            events: 0,
        }
    }

    pub fn started(&self) -> usize {
        self.started.len()
    }

    pub fn waiting(&self) -> usize {
        self.waiting
    }

    pub fn add(&mut self, client: Client, due: Instant, wake: Wake) -> Ticket {
        self.events += 1;
        let ticket = Ticket(due, self.events);
        let last_turn = self.events;
        let newcomer = || Share { waiting: BTreeMap::new(), started: 0, last_turn };
        self.shares.entry(client).or_insert_with(newcomer).waiting.insert(ticket, wake);
        self.waiting += 1;
        ticket
    }

    /// Forgets a job, whether it is waiting, started or shed already.
    pub fn remove(&mut self, client: Client, ticket: Ticket) {
        let Some(share) = self.shares.get_mut(&client) else { return };
        if share.waiting.remove(&ticket).is_some() {
            self.waiting -= 1;
        } else if let Some(index) = self.started.iter().position(|job| job.ticket == ticket) {
            self.started.remove(index);
            share.started -= 1;
        }
        if share.started == 0 && share.waiting.is_empty() {
            self.shares.remove(&client);
        }
    }

    /// Starts a job, if there is a place: that of the client with the fewest started, and among
    /// equals that of the one whose last turn is longest ago.
    pub fn start_next(&mut self) -> Option<Wake> {
        let with_jobs = self.shares.iter_mut().filter(|(_, share)| !share.waiting.is_empty());
        let (&client, share) =
            with_jobs.min_by_key(|(_, share)| (share.started, share.last_turn))?;
        let places = self.concurrency + if share.started == 0 { SPARE_PLACES } else { 0 };
        if self.started.len() >= places {
            return None;
        }
        let (ticket, wake) = share.waiting.pop_first()?;
        self.events += 1;
        share.started += 1;
        share.last_turn = self.events;
        self.waiting -= 1;
        self.started.push(Started { client, ticket, spent: 0 });
        Some(wake)
    }

    /// If too many wait, drops the last job of the client with the most, and says so. Among equals
    /// that is `latest`, so that nobody loses a place to a client with as many.
    pub fn shed_excess(&mut self, latest: Client) -> bool {
        if self.waiting <= self.capacity {
            return false;
        }
        let greediest = self.shares.iter().filter_map(|(&client, share)| {
            let (&last, _) = share.waiting.last_key_value()?;
            Some((share.waiting.len() + share.started, client == latest, client, last))
        });
        let Some((.., client, ticket)) = greediest.max() else { return false };
        self.remove(client, ticket);
        true
    }

    /// Notes a started job's steps, and gives the number of started jobs with a better claim to a
    /// core. Every client's first job comes before anyone's second, and less work before more.
    pub fn rank(&mut self, ticket: Ticket, spent: u64) -> usize {
        let Some(own) = self.started.iter().position(|job| job.ticket == ticket) else { return 0 };
        self.started[own].spent = spent;
        let claim = |index: usize| {
            let Started { client, spent, .. } = self.started[index];
            let earlier = self.started[..index].iter().filter(|job| job.client == client);
            (earlier.count(), spent / SLICE_STEPS, index)
        };
        let own = claim(own);
        (0..self.started.len()).filter(|&index| claim(index) < own).count()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const ANN: Client = Client::Named(0);
    const BOB: Client = Client::Named(1);
    const CAT: Client = Client::Named(2);

    /// Adds a job for each name, as a line does, and gives the tickets and the names that started.
    fn add(scheduler: &mut Scheduler<char>, client: Client, names: &str) -> (Vec<Ticket>, String) {
        let mut tickets = Vec::new();
        let mut started = String::new();
        for name in names.chars() {
            tickets.push(scheduler.add(client, Instant::now(), name));
            started.extend(std::iter::from_fn(|| scheduler.start_next()));
            scheduler.shed_excess(client);
        }
        (tickets, started)
    }

    /// Ends the oldest started job until none is left, and gives the names that start meanwhile.
    fn drain(scheduler: &mut Scheduler<char>) -> String {
        let mut started = String::new();
        while let Some(&Started { client, ticket, .. }) = scheduler.started.first() {
            scheduler.remove(client, ticket);
            started.extend(std::iter::from_fn(|| scheduler.start_next()));
        }
        assert!(scheduler.shares.is_empty() && scheduler.waiting() == 0);
        started
    }

    #[test]
    fn one_client_may_fill_the_line_and_another_still_starts_at_once_and_runs() {
        let mut scheduler = Scheduler::new(2, 3);
        let (flood, started) = add(&mut scheduler, ANN, "abcdefg");
        assert_eq!((&*started, scheduler.waiting()), ("ab", 3));
        let (late, started) = add(&mut scheduler, BOB, "X");
        assert_eq!(started, "X");
        assert_eq!([flood[0], late[0], flood[1]].map(|job| scheduler.rank(job, 0)), [0, 1, 2]);
        assert_eq!(drain(&mut scheduler), "cde");
    }

    #[test]
    fn a_full_line_sheds_the_client_with_the_most_and_serves_the_clients_in_turn() {
        let mut scheduler = Scheduler::new(1, 6);
        add(&mut scheduler, ANN, "abcdefg");
        add(&mut scheduler, BOB, "JKL");
        add(&mut scheduler, CAT, "12");
        assert_eq!(drain(&mut scheduler), "bK1cL2");
    }

    #[test]
    fn nobody_loses_a_place_to_a_client_with_as_many() {
        let mut scheduler = Scheduler::new(1, 1);
        for (index, name) in ["a", "b", "c", "d"].into_iter().enumerate() {
            add(&mut scheduler, Client::Named(index), name);
        }
        assert_eq!(drain(&mut scheduler), "c");
    }

    #[test]
    fn among_first_jobs_the_one_that_has_had_least_comes_first() {
        let mut scheduler = Scheduler::new(1, 0);
        let [old, new] = [ANN, BOB].map(|client| add(&mut scheduler, client, "x").0[0]);
        assert_eq!([scheduler.rank(old, 5 * SLICE_STEPS), scheduler.rank(new, 0)], [1, 0]);
        assert_eq!(scheduler.rank(new, 6 * SLICE_STEPS), 1);
    }

    #[test]
    fn a_clients_own_jobs_start_as_they_fall_due_and_one_that_left_never_starts() {
        let mut scheduler = Scheduler::new(1, 9);
        add(&mut scheduler, ANN, "a");
        scheduler.add(ANN, Instant::now() + Duration::from_secs(60), 'z');
        let (tickets, _) = add(&mut scheduler, ANN, "bc");
        scheduler.remove(ANN, tickets[0]);
        assert_eq!(drain(&mut scheduler), "cz");
    }
}
