package scores

// OnNews has listener told, once each, of what has befallen the file since before Open, and of what
// does from now on. Any goroutine may call it, and it must not use the store.
func (s *Store) OnNews(listener func(error)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.listener = listener
	for _, news := range s.news {
		listener(news)
	}
	s.news = nil
}

func (s *Store) tell(news error) {
	if s.listener == nil {
		s.news = append(s.news, news)
	} else {
		s.listener(news)
	}
}

// tellOnce is for a state, which would otherwise be told each time that it is found.
func (s *Store) tellOnce(news error) {
	if !s.told[news.Error()] {
		s.told[news.Error()] = true
		s.tell(news)
	}
}
